"""Gives Orca a voice that prints what it is told to say, one utterance a line."""

from gi.repository import Atspi
from orca import settings, speechserver

settings.speechServerFactory = __name__
settings.speechFactoryModules = []
settings.enableKeyEcho = False
settings.enableBraille = False
settings.enableSound = False

# Orca 48 remembers descriptions for two seconds by the object's address. At a test's speed a new
# object would be given a dead one's, so no address is used twice.
kept = {}
Atspi.Accessible.__hash__ = lambda accessible: id(kept.setdefault(id(accessible), accessible))


class SpeechServer(speechserver.SpeechServer):
    @staticmethod
    def get_speech_server(info=None):
        return SpeechServer()

    def speak(self, text=None, acss=None, interrupt=True):
        if text and text.strip():
            print("SAYS", " ".join(text.split()), flush=True)

    def speak_character(self, character, acss=None):
        self.speak(character)

    def say_all(self, utterances, progress_callback):
        for context, _voice in utterances:
            self.speak(context.utterance)

    # Orca 43's names for them
    getSpeechServer = get_speech_server
    speakCharacter = speak_character
    sayAll = say_all
