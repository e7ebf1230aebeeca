"""A designer's questions about a deck, answered by simulations and written as one page."""
