"""Pages, notebooks, links, listings and faults. Each syntax is known once, here."""
