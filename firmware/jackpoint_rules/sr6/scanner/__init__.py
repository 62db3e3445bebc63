"""The rules of scenario formats 1 and 2, in which the deck is only a scanner. Their play must not change."""
