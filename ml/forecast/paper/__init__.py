"""The models of Karetnikov, Nuijten and Hassani (2021), which all learn from weighted pairs."""
