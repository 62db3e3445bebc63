"""Preparing for Sinless."""
