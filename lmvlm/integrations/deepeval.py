"""A metric for deepeval."""

from abc import abstractmethod
from typing import Any

from deepeval.metrics import BaseMetric
from deepeval.test_case import LLMTestCase

from lmvlm.api import Checker
from lmvlm.integrations.grades import Grade, grade, identity
from lmvlm.support.blocking import blocking


class GradedMetric(BaseMetric):
    """A metric that no doubtful grade passes, whatever its threshold."""

    include_reason, _doubtful = True, True

    @abstractmethod
    async def grade(self, test_case: LLMTestCase) -> Grade: ...

    async def a_measure(self, test_case: LLMTestCase, *_: Any, **__: Any) -> float:
        # If this one fails, the last case's result must not stand for it.
        self.score = self.reason = self.error = None
        self.success, self._doubtful = False, True
        graded = await self.grade(test_case)
        self.score, self.reason, self._doubtful = graded.value, graded.reason, bool(graded.doubt)
        self.score_breakdown = {"claims": graded.claims, "doubt": graded.doubt}
        self.is_successful()
        return graded.value

    def measure(self, test_case: LLMTestCase, *_: Any, **__: Any) -> float:
        return blocking(self.a_measure)(test_case)

    def is_successful(self) -> bool:
        self.success = bool(not self._doubtful and super().is_successful())
        return self.success


class FactualityMetric(GradedMetric):
    """Check the claims of `actual_output`, against `retrieval_context` or else `context`."""

    __name__ = "Factuality"

    def __init__(self, checker: Checker) -> None:
        self.checker, self.threshold = checker, 1.0
        # deepeval's cache knows a metric by this.
        self.evaluation_model = identity(checker._plan.engine, checker._retriever)

    async def grade(self, test_case: LLMTestCase) -> Grade:
        given = test_case.retrieval_context or test_case.context or []
        context = [getattr(each, "context", each) for each in given]
        answer = test_case.actual_output or ""
        return grade(await self.checker.acheck_answer(answer, test_case.input, context))
