"""Which task is handed out next: each once in the suite's order, and then each again as the next trial."""

from collections.abc import Sequence
from dataclasses import replace

from preceptor.runs.durable import in_play, is_settled
from preceptor.runs.episodes import Job
from preceptor.runs.storage.store import Run


class Rota:
    def __init__(self, run: Run, jobs: Sequence[Job], trials: int | None) -> None:
        self._run, self._trials = run, trials
        self.jobs = list(jobs)
        """For each task, its first trial that is not known to be taken."""

    def next(self, task: str | None = None) -> Job | None:
        """The run says what is taken, so a restart or a second server repeats nothing."""
        taken = set(in_play(self._run).values())
        places = [place for place, job in enumerate(self.jobs) if task in (None, job.task.id)]
        while places:
            place = min(places, key=lambda place: self.jobs[place].trial)
            job = self.jobs[place]
            if self._trials and job.trial > self._trials:
                break
            if job.slot not in taken and not is_settled(self._run, job.slot):
                return job
            self.jobs[place] = replace(job, trial=job.trial + 1)
        return None
