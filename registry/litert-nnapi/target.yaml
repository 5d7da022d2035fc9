format: 2
target: litert-nnapi
dialect: tflite
runtime: litert
evidence: read
title: LiteRT's NNAPI delegate, where yes means eligible, since a driver may still refuse
label: NNAPI
group: Phone
fallback: litert
delegation: {max_partitions: 3, float16_weights: true, static_sizes: true}
# Whether the application chooses an accelerator, or lets NNAPI use any device, its own reference included.
options: {accelerator: [chosen, any]}
habits:
  - {id: passes-few-types, reason: "It accepts a node, and then fails to build its model, if NNAPI has no such tensors."}
# 27 to 31 are Android API levels. 1000006 to 1000008 are NNAPI's feature levels 6 to 8, which come with system
# updates. A later API level stands for the lowest feature level that its devices have.
releases:
  - {release: "27", label: API 27, source: the delegate's predicates in LiteRT f67457790c9c}
  - {release: "28", label: API 28, source: the delegate's predicates in LiteRT f67457790c9c}
  - {release: "29", label: API 29, source: the delegate's predicates in LiteRT f67457790c9c}
  - {release: "30", label: API 30, source: the delegate's predicates in LiteRT f67457790c9c}
  - {release: "31", label: API 31–32, patches: ["32"], source: the delegate's predicates in LiteRT f67457790c9c}
  - {release: "1000006", label: feature level 6, source: the delegate's predicates in LiteRT f67457790c9c}
  - {release: "1000007", label: feature level 7, source: the delegate's predicates in LiteRT f67457790c9c}
  - release: "1000008"
    label: API 33–37
    patches: ["33", "34", "35", "36", "37"]
    source: the delegate's predicates in LiteRT f67457790c9c
