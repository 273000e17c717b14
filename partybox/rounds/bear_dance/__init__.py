"""Bear Dance: tap the beat with the Bear and his band, and keep it when they drop out."""
