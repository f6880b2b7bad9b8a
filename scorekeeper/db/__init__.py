"""The data file: connections, stored forms, migrations and backups. It knows no feature."""
