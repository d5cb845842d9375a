"""The screens of the host and the volunteers."""
