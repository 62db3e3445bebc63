"""Prepares Sinless runs."""
