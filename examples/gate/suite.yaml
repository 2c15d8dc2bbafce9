# yaml-language-server: $schema=../../schema/suite.schema.json
# Synthetic documents. The recordings are of passage search, so replay them with --offline.
documents:
  lease: lease.txt
  renewal: renewal.txt
  purchase: purchase-zh.txt
cases:
  - id: rent
    question: What is the monthly rent?
    documents: lease
    as: [text, pdf, blocks]
    parity: strict
    expect:
      answer: [900]
      cites: [{ document: lease, quote: "The monthly rent is $900", page: 1, block: 1 }]
  - id: notice
    kind: conflict
    question: What is the notice period?
    documents: [lease, renewal]
    expect:
      answer: [30 days, 60 days]
  - id: pets
    kind: unanswerable
    question: Are pets allowed?
    documents: lease
  - id: price
    question: 合同总价是多少？
    documents: purchase
    as: [text, pdf]
    expect:
      answer: [30万元]
      cites: [{ document: purchase, quote: 叁拾万元整 }]
