"""A blueprint for each area. A view loads, asks the engine, appends and answers."""
