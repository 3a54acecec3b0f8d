name: paceline
profile: paceline

vars:
  mountain_altitude_m: 1500
