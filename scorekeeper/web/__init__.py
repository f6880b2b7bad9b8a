"""What all views share: the visitor, forms, jobs, errors and static files. It knows no feature."""
