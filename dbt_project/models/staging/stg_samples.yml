models:
  - name: stg_samples
    description: >
      One row per record of a ride file, in the file's order and unrepaired. It can also hold
      recordings that turned out not to be rides, so join it to stg_files. Testing it would read
      every sample in every refresh; int_clock_stretches is tested in its place.
