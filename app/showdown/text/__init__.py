"""Shaping text, and laying it out in lines. It measures the same whether or not anything is drawn."""
