"""HTTP and sockets: routes, cookies and rate limits."""
