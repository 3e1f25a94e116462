"""Fonts, and laying text out in lines. It measures the same whether or not anything is drawn."""
