"""Paints the stages into assets/stages: python -m scripts.stages"""
