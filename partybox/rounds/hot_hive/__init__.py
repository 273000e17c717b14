"""Hot Hive: it drops on one player after another. Throw it on, for it bursts over whoever held it longest."""
