"""The open screens of a night, and what each change means for them."""
