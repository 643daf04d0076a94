"""A Space with one tool, which spells a word in Morse code."""

import string

import gradio as gr

CODES = """
.- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..-
-.-- --.. ----- .---- ..--- ...-- ....- ..... -.... --... ---.. ----.
"""
MORSE = dict(zip(string.ascii_uppercase + string.digits, CODES.split(), strict=True))
SOUNDS = {".": "dot", "-": "dash"}


def spell_in_morse(word: str) -> str:
    """Spell a word in Morse code.

    Args:
        word: The word to spell, such as hello.
    """
    letters = [letter for letter in word.upper() if letter.isalnum()]
    if not letters or any(letter not in MORSE for letter in letters):
        # Gradio hides the message of any other exception.
        raise gr.Error("I can spell only the letters A to Z and digits.")
    # The answer may be read aloud, so it is in words.
    return " ".join(
        f"{letter} is {' '.join(SOUNDS[sign] for sign in MORSE[letter])}." for letter in letters
    )


with gr.Blocks(title="Morse code") as demo:
    word = gr.Textbox(label="Word")
    spelling = gr.Textbox(label="In Morse code")
    gr.Button("Spell").click(spell_in_morse, word, spelling)

if __name__ == "__main__":
    demo.launch(mcp_server=True)
