"""One module for each figure. `rss_bowl.draw()` becomes figures/rss-bowl.svg."""
