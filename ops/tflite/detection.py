"""Choosing among detected boxes."""

import numpy as np

from opmatrix.graph.values import Array

from ..numerics.borders import pad_with_value
from ..numerics.boxes import suppress_overlaps
from .builtin import CUSTOM, builtin


@builtin("NON_MAX_SUPPRESSION_V4")
def non_max_suppression_v4(
    boxes: Array, scores: Array, most: Array, overlap_limit: Array, score_limit: Array
) -> tuple[Array, Array]:
    indices, _, count = non_max_suppression_v5(boxes, scores, most, overlap_limit, score_limit, np.zeros(()))
    return indices, count


@builtin("NON_MAX_SUPPRESSION_V5")
def non_max_suppression_v5(
    boxes: Array, scores: Array, most: Array, overlap_limit: Array, score_limit: Array, sigma: Array
) -> tuple[Array, Array, Array]:
    """Return indices and scores, padded with zeros, and their number. With a `sigma`, any overlap lowers a score."""
    if boxes.shape != (scores.size, 4) or scores.ndim != 1 or most < 0 or sigma < 0:
        raise ValueError("each score needs a box of 4 numbers, and neither the count nor sigma may be negative")
    low, high = np.minimum(boxes[:, :2], boxes[:, 2:]), np.maximum(boxes[:, :2], boxes[:, 2:])
    areas, scores = (high - low).prod(1), scores.copy()
    indices, kept_scores, count = np.zeros(most.item(), np.int32), np.zeros(most.item(), scores.dtype), 0
    while count < most and (left := scores > score_limit).any():
        best = indices[count] = np.where(left, scores, -np.inf).argmax()
        kept_scores[count], count = scores[best], count + 1
        shared = (np.minimum(high, high[best]) - np.maximum(low, low[best])).clip(0).prod(1)
        overlaps = np.where(shared > 0, shared / (areas + areas[best] - shared), 0)
        if sigma:
            scores *= np.exp(-0.5 / sigma.item() * np.square(overlaps))
        scores[best] = scores[(overlaps >= overlap_limit) | ~left] = -np.inf
    return indices, kept_scores, np.array(count, np.int32)


@builtin("TFLite_Detection_PostProcess", domain=CUSTOM)
def detection_post_process(
    encodings: Array,
    scores: Array,
    anchors: Array,
    *,
    max_detections: int = 0,
    max_classes_per_detection: int = 1,
    detections_per_class: int = 100,
    use_regular_nms: int = 0,
    nms_score_threshold: float = 0.0,
    nms_iou_threshold: float = 0.0,
    num_classes: int = 0,
    y_scale: float = 10.0,
    x_scale: float = 10.0,
    h_scale: float = 5.0,
    w_scale: float = 5.0,
) -> tuple[Array, ...]:
    """Decode boxes from their anchors, and return the best with their classes, their scores and their number.

    Regular suppression treats each class alone. Otherwise a box is judged by its best class.
    """
    if encodings.ndim != 3 or len(encodings) != 1 or scores.shape[:-1] != encodings.shape[:-1]:
        raise ValueError("the boxes and the scores must be [1, anchors, ...]")
    if num_classes < 1 or scores.shape[-1] - num_classes not in (0, 1):
        raise ValueError(f"there must be scores for {num_classes} classes, with at most a background before them")
    moves = encodings[0, :, :4] / np.array([y_scale, x_scale, h_scale, w_scale])
    centres, halves = moves[:, :2] * anchors[:, 2:] + anchors[:, :2], np.exp(moves[:, 2:]) * anchors[:, 2:] / 2
    boxes = np.hstack([centres - halves, centres + halves]).astype(np.float32)
    scores = scores[0, :, -num_classes:]

    def best(by: Array, most: int) -> Array:
        ranked = (-by).argsort(kind="stable")[: np.count_nonzero(by >= nms_score_threshold)]
        return np.array(suppress_overlaps(boxes.T, ranked, most, nms_iou_threshold), np.intp)

    if use_regular_nms:
        found = [best(column, min(detections_per_class, max_detections)) for column in scores.T]
        rows, classes = np.concatenate(found), np.arange(num_classes).repeat([len(rows) for rows in found])
        order = (-scores[rows, classes]).argsort(kind="stable")[:max_detections]
        rows, classes, count = rows[order], classes[order], len(order)
    else:
        if max_classes_per_detection > num_classes:
            raise ValueError(f"a box cannot have {max_classes_per_detection} of {num_classes} classes")
        rows = best(scores.max(1), max_detections)
        classes = (-scores[rows]).argsort(kind="stable")[:, :max_classes_per_detection].ravel()
        rows, count = rows.repeat(max_classes_per_detection), len(rows)
    spare = (0, max_detections * max_classes_per_detection - len(rows))
    parts = boxes[rows], classes.astype(np.float32), scores[rows, classes]
    padded = [pad_with_value(part, [spare, (0, 0)][: part.ndim], np.zeros(()))[None] for part in parts]
    return *padded, np.array([count], np.float32)
