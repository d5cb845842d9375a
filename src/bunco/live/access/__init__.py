"""Who may do what in a night: keys, rights, names and pencils."""
