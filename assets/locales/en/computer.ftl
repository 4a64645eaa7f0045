refusal-still-thinking = I am still working on your earlier requests. Ask again once I have answered one of them.
