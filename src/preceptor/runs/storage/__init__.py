"""What a run keeps: records, traces, shared content and what each name stands for."""
