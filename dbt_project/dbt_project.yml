name: paceline
profile: paceline
require-dbt-version: ">=1.11.0"

# The workspace's models/ folder is linked in here as the package `team`.
packages-install-path: "{{ env_var('PACELINE_WORKSPACE', '../demo') }}/.paceline/dbt/packages"

on-run-start: "{{ open_books() }}"
on-run-end: "{{ drop_removed_models() }}"

flags:
  send_anonymous_usage_stats: false
  require_ref_searches_node_package_before_root: true

models:
  +materialized: table
  paceline:
    staging:
      +schema: staging
    intermediate:
      +schema: intermediate

# Every var is a setting: paceline.toml overrides it under the same name.
vars:
  # "Now". By default the date of the squad's latest ride, never later than today.
  as_of: null
  # Records that a per-ride model holds in memory at once.
  batch_records: 2000000

  # A gap this long starts a new ride.
  new_ride_gap_s: 14400
  # A step back in time of up to this much is jitter; a longer one is a clock fault.
  clock_jitter_s: 5
  # A clock that reads earlier than this year was never set.
  earliest_ride_year: 2000
  # Fewer records than this, far in time from a file's ride, are strays.
  min_ride_records: 60
  # Elapsed hours read from one file. Keep it under 270: efforts are found within 2²⁰ seconds.
  max_elapsed_h: 240
  # Up to this many missing seconds take the reading that ends the gap.
  max_fill_s: 10
  # Higher power counts as missing.
  max_power_w: 2500
  # A higher heart rate counts as missing.
  max_heart_rate_bpm: 230
  # A faster step of the odometer or the GPS adds no distance.
  max_speed_m_s: 40.0
  # Height must change by this much before it counts as climbing.
  climb_threshold_m: 3.0
  # Riding this long without any power means that the meter died.
  dead_meter_s: 900
  # Two of a rider's recordings are one ride when they share this much of the shorter.
  duplicate_overlap: 0.5

  # The durations of marts.best_efforts.
  effort_durations_s: [300, 360, 600, 720, 900, 1200, 1800, 2400, 2700]
  # Efforts kept per ride and duration.
  effort_ranks: 2
  # A further effort lies this far clear of all better ones.
  effort_clearance_s: 120
  # In a file that records every second, an effort shorter than this holds no filled second.
  sprint_under_s: 60
  # The durations of the power-duration curve.
  curve_durations_s: [1, 5, 10, 15, 30, 60, 120, 180, 240, 300, 360, 480, 600, 720, 900, 1200,
                      1800, 2400, 2700, 3600, 5400, 7200, 10800, 14400, 18000]
  # The recent periods that get a curve.
  curve_periods_days: [42, 90]
  # A special effort averages over FTP for this long.
  special_effort_s: 1200
  # A tempo effort averages over tempo_share of FTP for this long.
  tempo_effort_s: 480
  # See tempo_effort_s.
  tempo_share: 0.9
  # A burst averages over FTP for this long.
  burst_s: 5

  # Estimated FTP is this share of the best effort of ftp_effort_s.
  ftp_share: 0.95
  # See ftp_share.
  ftp_effort_s: 1200
  # The days before a date that its FTP estimate looks at.
  ftp_window_days: 90
  # An estimate with fewer rides behind it is provisional.
  min_estimate_rides: 5
  # Weighted power smooths over this many seconds.
  weighted_power_window_s: 30
  # Time constant of fitness.
  fitness_days: 42
  # Time constant of fatigue.
  fatigue_days: 7
  # Resting heart rate, for load from heart rate.
  resting_heart_rate_bpm: 60
  # Peak heart rate until a rider's own is known.
  assumed_peak_heart_rate_bpm: 185
  # Threshold heart rate as a share of the rider's peak.
  threshold_heart_rate_share: 0.9
  # Upper bounds of the power zones, as shares of FTP.
  power_zone_bounds: [0.55, 0.75, 0.9, 1.05, 1.2, 1.5]
  # Upper bounds of the heart rate zones, as shares of threshold heart rate.
  heart_rate_zone_bounds: [0.81, 0.9, 0.94, 1.0]

  # Critical power is fitted to the efforts of these last days.
  critical_power_window_days: 90
  # The shortest effort in the fit.
  critical_power_min_s: 120
  # The longest effort in the fit.
  critical_power_max_s: 1200
  # Fewer power rides give no figure.
  critical_power_min_rides: 3
  # A fit that explains less than this gives no figure.
  critical_power_min_r2: 0.85
  # A fit with a smaller W′ gives no figure.
  min_w_prime_kj: 5.0
  # A fit with a larger W′ gives no figure.
  max_w_prime_kj: 45.0
  # The durations of durability efforts.
  durability_durations_s: [60, 300, 600, 1200]
  # Work before a durability effort, beside none.
  durability_work_kj: [1000, 2000, 3000]
  # The same, per kilogram.
  durability_work_kj_per_kg: [10, 20, 30, 40, 50]
  # The last days that a rider's durability is taken from.
  durability_window_days: 365

  # Above this, a day is a mountain day and time is time at altitude.
  mountain_altitude_m: 1500
  # A rider is acclimatised after this many days at altitude within acclimatisation_window_days.
  acclimatisation_days: 7
  # See acclimatisation_days.
  acclimatisation_window_days: 21
  # A rider's days of one name, at most this many days apart, are one race.
  race_gap_days: 3
  # Words that make a race or stage a time trial.
  time_trial_words: [TT, ITT, TTT, time trial, prologue, contre-la-montre, CLM, crono, tijdrit,
                     Zeitfahren, contrarreloj, prolog, proloog, prologo, cronometro,
                     Einzelzeitfahren, Mannschaftszeitfahren, ploegentijdrit]
  # A race day pairs with the rides of this many days before the race.
  pair_window_days: 30
  # Points in a race's power trace.
  trace_points: 150

  # A rider with no ride for this many days needs attention.
  silence_days: 5
  # So does one whose fitness rose by this much in a week.
  steep_ramp: 8.0
  # So does one whose form is this far below zero.
  deep_fatigue: 30.0
  # New bests and data trouble are news for this many days.
  news_days: 7

  # A lap route has a checkpoint about this often.
  lap_checkpoint_m: 50
  # A ride passes a checkpoint when it comes this near.
  lap_radius_m: 50
  # A lap may miss the checkpoints of this much road in a row.
  lap_max_skip_m: 300
  # Between two checkpoints, a lap may be this much longer or shorter than the route.
  lap_max_detour_m: 150
  # A lap survives a loss of GPS signal of up to this long.
  lap_signal_loss_s: 120
  # A lap ends after this share of its route. The lap paper used 0.89.
  lap_route_share: 1.0
  # A lap that stands still for this long is marked, and is not clustered.
  lap_long_stop_s: 60
  # Laps are resampled to steps of this length.
  lap_step_s: 5
  # A lap has a channel when this share of its steps has a reading.
  lap_min_channel_share: 0.9
  # Laps are compared over this many sections of equal length.
  lap_sections: 20
