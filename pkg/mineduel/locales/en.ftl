### Every word that a player reads or hears. Each message is a whole sentence or a whole label.

## Loading

## Hints

## Reviews

## Refusals
