"""Life Winner Bo: who brings the chess piece home?"""
