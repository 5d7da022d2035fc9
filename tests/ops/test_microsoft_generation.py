import sys
from functools import cache

import numpy as np
import onnx
import onnxruntime
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from microsoft import CLOSE, agrees, call

import opmatrix
from opmatrix.messages.errors import RunError
from opmatrix.verify import cases
from oracle import assert_same


@cache
def trial_of(op, variant):
    found = cases(opmatrix.load().target("ort-cpu"), [op])
    return next(case for case in found if variant in case.variant).build()


def loop(op, variant="", inputs=None, **attributes):
    """Return the model and the feeds of one of verify's loops, with other attributes and, by position, inputs."""
    trial = trial_of(op, variant)
    model = onnx.load_from_string(trial.model)
    node, feeds = model.graph.node[0], trial.inputs | {f"x{place}": value for place, value in (inputs or {}).items()}
    kept = [attribute for attribute in node.attribute if attribute.name not in attributes]
    node.ClearField("attribute")
    node.attribute.extend([*kept, *(onnx.helper.make_attribute(*pair) for pair in attributes.items())])
    for declared in model.graph.input:
        declared.type.tensor_type.ClearField("shape")
    return model, feeds


def on_both(model, feeds):
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    theirs = onnxruntime.InferenceSession(model.SerializeToString(), options).run(None, feeds)
    return list(opmatrix.run(model, feeds).values()), theirs


PROMPTS = st.lists(st.integers(2, 15), min_size=3, max_size=3).map(lambda ids: np.int32([ids]))
WORDS = st.integers(2, 15)


@settings(max_examples=12)
@given(st.sampled_from(["", "model_type=1", "without a step"]), PROMPTS, WORDS, st.integers(0, 1), st.integers(0, 2))
def test_beam_search_agrees(variant, prompt, eos, early, penalty):
    inputs = {0: prompt, 5: np.float32([penalty])}
    assert_same(*on_both(*loop("BeamSearch", variant, inputs, eos_token_id=eos, early_stopping=early)), **CLOSE)


@settings(max_examples=12)
@given(PROMPTS, PROMPTS, WORDS)
def test_a_prompt_gives_the_same_beams_in_a_batch(first, second, eos):
    def best(prompts):
        return opmatrix.run(*loop("BeamSearch", "", {0: prompts}, eos_token_id=eos))["y0"]

    assert_same(best(np.vstack([first, second]))[1:], best(second))


@settings(max_examples=12)
@given(st.integers(0, 99), st.integers(1, 7))
def test_whispers_timestamps_agree(seed, eos):
    features = np.random.default_rng(seed).normal(size=(1, 3, 16)).astype(np.float32)
    assert_same(*on_both(*loop("WhisperBeamSearch", "logits_processor", {0: features}, eos_token_id=eos)), **CLOSE)


@pytest.mark.skipif(sys.platform != "linux", reason="Each C++ library has its own generator.")
@settings(max_examples=12)
@given(st.integers(0, 2**31 - 1), st.integers(0, 1), st.sampled_from([0.6, 0.9, 1.0]))
def test_a_seed_gives_the_runtimes_text(seed, custom, top_p):
    assert_same(*on_both(*loop("Sampling", "seed", {8: np.int32([seed])}, custom=custom, top_p=top_p, eos_token_id=99)))


def test_the_end_of_text_and_all_after_it_is_padding():
    prompt = {0: np.int32([[3, 9, 5]])}
    (unbroken,), _ = on_both(*loop("GreedySearch", "", prompt))
    ours, theirs = on_both(*loop("GreedySearch", "", prompt, eos_token_id=int(unbroken[0, 3])))
    assert ours[0].tolist() == [[3, 9, 5, 1, 1, 1, 1, 1]]
    assert_same(ours[0][:, :4], theirs[0][:, :4])


def test_a_presence_penalty_keeps_words_out():
    absent = np.int32([np.arange(16) != 6] * 2)
    assert (
        opmatrix.run(*loop("Sampling", "presence_mask", {7: absent}, presence_penalty=99.0))["y0"][:, 3:] == 6
    ).all()


@pytest.mark.parametrize("op", ["GreedySearch", "BeamSearch"])
def test_a_decoder_with_one_buffer_gives_the_same_text(op):
    model, feeds = loop(op)
    expected = opmatrix.run(model, feeds)
    decoder = next(attribute.g for attribute in model.graph.node[0].attribute if attribute.name == "decoder")
    decoder.input.append(onnx.helper.make_tensor_value_info("past_sequence_length", onnx.TensorProto.INT32, [1]))
    decoder.node[1].input.extend(["", "past_sequence_length"])
    decoder.node[1].attribute.append(onnx.helper.make_attribute("past_present_share_buffer", 1))
    assert_same(list(opmatrix.run(model, feeds).values()), list(expected.values()), **CLOSE)


def test_a_whisper_decoder_with_one_buffer_gives_the_same_text():
    model, feeds = loop("WhisperBeamSearch")
    expected = opmatrix.run(model, feeds)
    decoder = next(attribute.g for attribute in model.graph.node[0].attribute if attribute.name == "decoder")
    for name in ("past_sequence_length", "beam_width", "cache_indirection"):
        decoder.input.append(onnx.helper.make_tensor_value_info(name, onnx.TensorProto.INT32, None))
    decoder.node[1].input.extend(["past_sequence_length", "cache_indirection"])
    assert_same(list(opmatrix.run(model, feeds).values()), list(expected.values()), **CLOSE)


@pytest.mark.parametrize(
    ("inputs", "message"),
    [({1: np.int32([3])}, "max_length must be above"), ({4: np.int32([4])}, "from 1 to num_beams")],
)
def test_impossible_searches_are_errors(inputs, message):
    with pytest.raises(RunError, match=message):
        opmatrix.run(*loop("BeamSearch", "", inputs))


IDS = st.lists(st.integers(0, 2), min_size=1, max_size=6).map(np.int64)


@settings(max_examples=12)
@given(IDS, IDS, st.booleans(), st.integers(1, 2))
def test_bifurcation_agrees(source, tokens, predicts, least):
    predicted = np.resize(tokens, len(source)) if predicts else None
    agrees("BifurcationDetector", source, tokens, np.array(1), predicted, min_ngram_size=least, outputs=2)


def test_a_token_that_would_repeat_a_pair_is_blocked():
    scores = call("NGramRepeatBlock", np.array([[0, 2, 1, 0]]), np.ones((1, 3), np.float32), ngram_size=2)
    assert scores.tolist() == [[1, 1, -np.inf]]
