"""Written by training/train_guesser.py."""

from mineduel.bots.guesser.signs import Sight, Site, Weights

WEIGHTS = Weights(
    glance=Site(chance=0.397, threat=0.5, far=-0.0334, neighbours=-0.0066, doubt=-0.0083),
    site=Site(chance=0.236, threat=0.595, far=-0.009, hemmed=-0.0117, doubt=-0.0079),
    sight=Sight(first=-0.465, second=-0.315, plenty=0.0167, cleared=0.0235),
)
