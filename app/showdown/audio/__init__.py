"""Works out which notes of a song are due, and how loud, on the sample clock. A back end sounds them."""
