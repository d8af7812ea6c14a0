"""Minds. Each sees a View and gives an Order, and none touches a body."""
