"""One function per command. Each returns events or raises a refusal, and changes nothing."""
