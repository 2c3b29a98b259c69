"""Gives Orca a voice that prints what it is told to say, one utterance a line."""

from orca import settings, speechserver

settings.speechServerFactory = __name__
settings.speechFactoryModules = []
settings.enableKeyEcho = False
settings.enableBraille = False
settings.enableSound = False


class SpeechServer(speechserver.SpeechServer):
    @staticmethod
    def getSpeechServer(info=None):
        return SpeechServer()

    def speak(self, text=None, acss=None, interrupt=True):
        if text and text.strip():
            print("SAYS", " ".join(text.split()), flush=True)

    def speakCharacter(self, character, acss=None):
        self.speak(character)

    def sayAll(self, utteranceIterator, progressCallback):
        for context, _voice in utteranceIterator:
            self.speak(context.utterance)
