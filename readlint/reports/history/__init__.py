"""A history in the formats that are text. The HTML report draws its own."""
