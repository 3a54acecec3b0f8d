-- One row per lap route and configuration, whether or not its laps could be clustered.
route varchar not null,
configuration varchar not null,  -- A: speed, heart rate, power. B: those and grade
is_clustered boolean not null,
summary varchar not null,  -- a sentence or two: what was found, or how many laps are needed
channels varchar not null,  -- those used, in words: 'speed, heart rate and power'
channels_note varchar,  -- a sentence, where most laps lack a channel
laps integer not null,  -- passes found
usable_laps integer not null,  -- those that are not in lap_exclusions
laps_needed integer not null,  -- usable laps still missing; 0 once clustered
-- The rest is null unless clustered, and describes the last fit.
fitted_laps integer,
clusters integer,
words integer,
training_loss double,  -- mean squared error on standardised channels
validation_loss double,
stability double,  -- mean adjusted Rand index with whole refits from other seeds; 1 is identical
kmeans_agreement double,  -- adjusted Rand index with plain k-means on lap means
means_explained double,  -- share of the variance in lap means that lies between styles
kmeans_means_explained double,  -- the same for plain k-means
pacing_explained double,  -- share of the variance in pacing that lies between styles
kmeans_pacing_explained double,
verdict varchar,  -- those figures in two sentences
primary key (route, configuration)
