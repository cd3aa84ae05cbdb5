"""Writes down what a rigged game would read aloud, in place of the system's speech."""


def transcribe(rig):
    """Turns Read aloud on, and returns the transcript."""
    transcript = Transcript(rig)
    rig.shell.narrator.close()
    rig.shell.narrator.open_speech = lambda _: transcript
    rig.shell.settings.read_aloud = True
    return transcript


class Transcript:
    voice, fault = "transcript", ""

    def __init__(self, rig):
        self._rig = rig
        self.orders = []  # each is the rig's time and a text, which is empty for silence
        self.language = None

    def say(self, text, language):
        self.orders.append((self._rig.ms, text))
        self.language = language

    def close(self, wait=True):
        self.orders.append((self._rig.ms, ""))

    def said(self):
        return [text for _, text in self.orders if text]

    def now(self):
        """Draws a frame, and returns the latest order."""
        self._rig.wait(draw=True)
        return self.orders[-1][1]
