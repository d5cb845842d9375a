"""What people see, in a folder for each kind of user."""
