"""How each sound is made, in one module for each job."""
