"""Works out what a decker does between runs. These modules are the rules; `orders` applies them."""
