"""What each Matrix action does once it is rolled."""
