// The corpus comes last, because a child's peak memory starts from that of its parent.
await import('./speed.js');
await import('./pooling.js');
