"""The pages that belong to no night or club."""
