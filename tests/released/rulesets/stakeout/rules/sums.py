"""A family that is not made of steps."""


def still_needed(post):
    return max(0, post.rating - post.progress)
