"""Written by training/train_guesser.py."""

from mineduel.bots.guesser.signs import Sight, Site, Weights

WEIGHTS = Weights(
    glance=Site(
        chance=0.4426,
        threat=0.4361,
        far=-0.0444,
        hemmed=-0.0035,
        neighbours=-0.0056,
        doubt=-0.0156,
    ),
    site=Site(
        chance=0.2002,
        threat=0.5207,
        far=-0.0054,
        hemmed=-0.0145,
        neighbours=0.0014,
        doubt=-0.0116,
    ),
    sight=Sight(
        first=-0.5234,
        second=-0.3269,
        plenty=0.0156,
        cleared=0.0222,
    ),
)
