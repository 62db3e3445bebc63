"""What the rulesets of things and verbs share: SR6, Sinless and Savage Worlds. It is no ruleset itself.

A run is a list of things, and the decker is thing 0. A ruleset built on the kit supplies:

    state     `Run` and `Thing`, from the classes in `parts`
    menus     `header`, `top`, `verbs`, `obstacle`, `form` and `note`: what the player may do

and the functions in `jackpoint_rules.hooks`, in its modules `actions`, `status`, `gm` and `panels`. One that
gives its things a `story_entry` also has `plot.survey`, which `noticing` describes.

For the functions in `jackpoint_rules.scenes`, a ruleset says what only it knows, such as its places and its
foes. `chart`, `pictured`, `recounting`, `shortcuts`, `next_step` and `odds` do the rest.
"""
