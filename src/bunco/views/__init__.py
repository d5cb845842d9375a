"""What people see: a folder for each screen, and the parts that they share."""
