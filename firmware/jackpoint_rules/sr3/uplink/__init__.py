"""Getting in to the Matrix, by a jackpoint or by the satlink."""
