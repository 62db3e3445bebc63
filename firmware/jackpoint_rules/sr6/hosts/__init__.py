"""How a host or a PAN defends itself."""
