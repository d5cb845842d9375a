"""From the tables to the cards, the prizes and the pot."""
